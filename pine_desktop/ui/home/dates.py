"""When something was last touched, as a person would say it."""

from datetime import date

from pine_desktop.drawing.languages import window_locale
from pine_desktop.translation import _


def day_words(timestamp: float, today: date | None = None) -> str:
    try:
        day = date.fromtimestamp(timestamp)
    except (OverflowError, OSError, ValueError):  # a file's time can be anything
        return ""
    today = today or date.today()
    days_ago = (today - day).days
    if days_ago in (0, 1):
        return _("yesterday") if days_ago else _("today")
    if 0 < days_ago < 7:
        return _("last {weekday}", weekday=window_locale().dayName(day.isoweekday()))
    month = window_locale().monthName(day.month)
    if day.year == today.year:
        return _("{day} {month}", day=day.day, month=month)
    return _("{day} {month} {year}", day=day.day, month=month, year=day.year)
