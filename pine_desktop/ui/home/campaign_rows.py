"""The rows of the list of campaigns: their words, and how they are painted."""

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QRect,
    QRectF,
    QSize,
    Qt,
)
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from pine_desktop.drawing.colors import legible_on, mixed
from pine_desktop.drawing.fonts import sans, serif
from pine_desktop.rules.seat import Seat
from pine_desktop.storage.campaign_summary import Summary
from pine_desktop.storage.campaign_summary_list import ListedCampaign
from pine_desktop.text import dotted, listed
from pine_desktop.translation import _, ngettext
from pine_desktop.ui.home.dates import day_words
from pine_desktop.ui.theme import colors, px
from pine_desktop.ui.widgets.text import one_line, tip, write_line

Index = QModelIndex | QPersistentModelIndex

ROW_HEIGHT, ROW_GAP = 88, 8
_SEATS = {Seat.SOLO: _("Solo"), Seat.GUIDE: _("Guide"), Seat.PLAYER: _("Player")}
_MOST_BADGES = 4


def facts(campaign: ListedCampaign) -> str:
    summary = campaign.summary
    if campaign.played is None:
        return _("Missing: moved, deleted, or on a drive that is not plugged in")
    if summary is None:
        return dotted(_("Cannot be read"), day_words(campaign.played))
    return dotted(
        _SEATS[summary.seat],
        summary.game if summary.game != summary.title else "",
        _("session {number}", number=summary.session) if summary.session else "",
        day_words(campaign.played),
    )


def _party(summary: Summary) -> str:
    others = summary.party_size - len(summary.party)
    return listed(
        [
            *(member.name for member in summary.party),
            *([ngettext("{count} more", "{count} more", others)] if others > 0 else []),
        ]
    )


def _last_words(campaign: ListedCampaign) -> str:
    if summary := campaign.summary:
        return summary.last_line or _party(summary) or _("Nothing has happened yet.")
    return str(campaign.path.parent) if campaign.played is None else _("Open it to see what can be restored.")


class CampaignModel(QAbstractListModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.campaigns: list[ListedCampaign] = []

    def show_campaigns(self, campaigns: list[ListedCampaign]) -> None:
        self.beginResetModel()
        self.campaigns = campaigns
        self.endResetModel()

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent and parent.isValid() else len(self.campaigns)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        campaign = self.campaigns[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return campaign.title
        if role in (Qt.ItemDataRole.AccessibleDescriptionRole, Qt.ItemDataRole.ToolTipRole):
            party = _party(campaign.summary) if campaign.summary else ""
            words = "\n".join(dict.fromkeys(filter(None, (facts(campaign), party, _last_words(campaign)))))
            return tip(f"{words}\n{campaign.path}") if role == Qt.ItemDataRole.ToolTipRole else words
        return None


class CampaignDelegate(QStyledItemDelegate):
    def __init__(self, view: QListView, model: CampaignModel) -> None:
        super().__init__(view)
        self.buttons = QRect()  # those that lie over the current row
        self._view, self._model = view, model

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(px(200), px(ROW_HEIGHT) + ROW_GAP)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        c, campaign = colors(), self._model.campaigns[index.row()]
        summary, is_current = campaign.summary, index.row() == self._view.currentIndex().row()
        box = QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -ROW_GAP - 0.5)
        if summary is None:
            ground, edge = c.blush, c.red if is_current else c.line
        else:
            ground, edge = (c.soft, c.accent) if is_current else (c.card, c.line)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(QColor(ground))
        if is_current and self._view.hasFocus():
            painter.setPen(QPen(QColor(c.ink), 2))
            painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 10, 10)
        else:
            painter.setPen(QColor(edge))
            painter.drawRoundedRect(box, 10, 10)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(legible_on(summary.color, ground, 3) if summary else c.red))
        painter.drawRoundedRect(QRectF(box.left() + 11, box.top() + 13, 4, box.height() - 26), 2, 2)
        text = box.adjusted(26, 0, -14, 0)
        beside_title = beside_words = 0.0
        if is_current and self.buttons.center().y() > box.center().y():
            beside_words = self.buttons.width()
        else:
            beside_title = self.buttons.width() if is_current else 0
            beside_words = _paint_badges(painter, summary, text, ground) if summary else 0

        def line(top: int, taken: float) -> QRectF:
            return QRectF(text.left(), text.top() + px(top), text.width() - taken, px(24))

        write_line(painter, line(9, beside_title), campaign.title, serif(px(18), bold=True), c.ink)
        write_line(painter, line(31, 0), facts(campaign), sans(px(13)), c.dim if summary else c.red)
        is_story = bool(summary and summary.last_line)
        font, ink = (serif(px(15), italic=True), c.ink) if is_story else (sans(px(13)), c.dim)
        write_line(painter, line(54, beside_words), one_line(_last_words(campaign)), font, ink)
        painter.restore()


def _paint_badges(painter: QPainter, summary: Summary, room: QRectF, ground: str) -> float:
    """The party's initials, at the bottom right. Gives the width that they take."""
    marks = [member.initials for member in summary.party]
    if summary.party_size > _MOST_BADGES:
        marks[_MOST_BADGES - 1 :] = [f"+{summary.party_size - _MOST_BADGES + 1}"]
    wash = mixed(ground, legible_on(summary.color, ground, 3), 0.16)
    side, step = px(26), px(26) + 3
    painter.setFont(serif(px(12), bold=True))
    for place, mark in enumerate(reversed(marks)):
        badge = QRectF(room.right() - side - place * step, room.top() + px(53), side, side)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(wash))
        painter.drawRoundedRect(badge, 7, 7)
        painter.setPen(QColor(legible_on(summary.color, wash)))
        painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, mark)
    return len(marks) * step + 6
