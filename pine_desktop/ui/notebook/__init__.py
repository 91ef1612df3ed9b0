"""The notebook: the list of its pages, and the page that is open beside the tab."""
