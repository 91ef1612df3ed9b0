import os

import pytest

from pine_desktop.ui.window.linux_desktop import input_method_chosen, input_method_variables


@pytest.mark.parametrize(
    ("environment", "modules"),
    [
        ({"QT_IM_MODULE": "fcitx"}, "ibus"),
        ({"QT_IM_MODULE": "fcitx5"}, "ibus"),
        ({"QT_IM_MODULES": "wayland;fcitx", "QT_IM_MODULE": "fcitx"}, "wayland;ibus"),
        ({"XMODIFIERS": "@im=fcitx"}, "wayland;ibus"),
        ({"XMODIFIERS": "@im=fcitx", "QT_IM_MODULE": "compose"}, None),
        ({"XMODIFIERS": "@im=ibus", "QT_IM_MODULE": "ibus"}, None),
        ({}, None),
    ],
)
def test_only_fcitx_is_sent_through_the_ibus_portal(environment, modules):
    expected = {"QT_IM_MODULES": modules, "IBUS_USE_PORTAL": "1"} if modules else {}
    assert input_method_variables(environment) == expected


def test_programs_opened_later_get_the_desktops_own_settings(monkeypatch):
    monkeypatch.setenv("QT_IM_MODULES", "fcitx")
    before = dict(os.environ)
    with input_method_chosen():
        assert os.environ["QT_IM_MODULES"] == "ibus"
    assert dict(os.environ) == before
