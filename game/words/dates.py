"""Dates as a player reads them. The catalogue gives the names and their order."""

from datetime import date

from game.words.message import _, capitalised, pgettext

# fmt: off
_MONTHS = (
    _("January"), _("February"), _("March"), _("April"), _("May"), _("June"), _("July"),
    _("August"), _("September"), _("October"), _("November"), _("December"),
)
_SHORT_MONTHS = (
    _("Jan"), _("Feb"), _("Mar"), _("Apr"), pgettext("short", "May"), _("Jun"), _("Jul"),
    _("Aug"), _("Sep"), _("Oct"), _("Nov"), _("Dec"),
)
_WEEKDAYS = (
    _("Monday"), _("Tuesday"), _("Wednesday"), _("Thursday"), _("Friday"), _("Saturday"),
    _("Sunday"),
)
SHORT_WEEKDAYS = (_("Mon"), _("Tue"), _("Wed"), _("Thu"), _("Fri"), _("Sat"), _("Sun"))
# fmt: on


def _day_of(day: date) -> str:
    return pgettext("first day of a month", "1") if day.day == 1 else str(day.day)


def short_month(day: date) -> str:
    return _SHORT_MONTHS[day.month - 1]


def month_and_year(day: date) -> str:
    return capitalised(_("{month} {year}", month=_MONTHS[day.month - 1], year=day.year))


def long_date(day: date) -> str:
    return _("{day} {month} {year}", day=_day_of(day), month=_MONTHS[day.month - 1], year=day.year)


def short_date(day: date) -> str:
    return _("{day} {month} {year}", day=_day_of(day), month=short_month(day), year=day.year)


def with_weekday(day: date) -> str:
    weekday, month = _WEEKDAYS[day.weekday()], _MONTHS[day.month - 1]
    return capitalised(_("{weekday} {day} {month}", weekday=weekday, day=_day_of(day), month=month))
