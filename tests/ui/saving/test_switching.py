from PySide6.QtWidgets import QLayout, QLayoutItem
from shiboken6 import Shiboken

from tests.ui.saving.switch_campaigns import switch_campaigns


def test_switching_campaigns_leaves_no_widgets_and_no_wrappers_of_layout_items(driver):
    counts = list(switch_campaigns(driver, 4))
    assert counts[1].widgets == counts[3].widgets
    # PySide is not told when Qt deletes one, and later takes another object at its address for it.
    wrappers = Shiboken.getAllValidWrappers()
    assert [
        each for each in wrappers if isinstance(each, QLayoutItem) and not isinstance(each, QLayout)
    ] == []
