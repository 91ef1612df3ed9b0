import gc
import weakref

from PySide6.QtWidgets import QLayout, QLayoutItem
from shiboken6 import Shiboken

from tests.ui.saving.switch_campaigns import switch_campaigns


def test_switching_campaigns_leaves_nothing_behind_and_no_wrappers_of_layout_items(driver):
    widgets, campaigns = [], []
    for counts in switch_campaigns(driver, 3):
        widgets.append(counts.widgets)
        campaigns.append(weakref.ref(driver.controller.campaign))
    gc.collect()
    assert (widgets[2], campaigns[0](), campaigns[1]()) == (widgets[1], None, None)
    # PySide is not told when Qt deletes one, and later takes another object at its address for it.
    wrappers = Shiboken.getAllValidWrappers()
    assert [
        each for each in wrappers if isinstance(each, QLayoutItem) and not isinstance(each, QLayout)
    ] == []
