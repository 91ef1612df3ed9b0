"""The editor's menus: the one by the caret, an entry's, and the items in the window's."""
