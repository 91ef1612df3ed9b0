"""When something was last touched, as a person would say it."""

from datetime import date


def day_words(timestamp: float, today: date | None = None) -> str:
    try:
        day = date.fromtimestamp(timestamp)
    except (OverflowError, OSError, ValueError):  # a file's time can be anything
        return ""
    today = today or date.today()
    days_ago = (today - day).days
    if days_ago in (0, 1):
        return "yesterday" if days_ago else "today"
    if 0 < days_ago < 7:
        return f"last {day:%A}"
    return f"{day.day} {day:%B}" if day.year == today.year else f"{day.day} {day:%B %Y}"
