"""The value types, by the name that a policy gives them."""

from secondsource.values.base import ValueType
from secondsource.values.locales import Country, Language
from secondsource.values.money import Money
from secondsource.values.numbers import Integer, Number
from secondsource.values.phones import Phone
from secondsource.values.quantities import Quantity
from secondsource.values.text import Boolean, Email, Enum, Text
from secondsource.values.timestamps import Date, Time, Timestamp
from secondsource.values.timezones import Timezone
from secondsource.values.urls import Url

TYPES: dict[str, type[ValueType]] = {
    "text": Text,
    "enum": Enum,
    "boolean": Boolean,
    "integer": Integer,
    "decimal": Number,
    "quantity": Quantity,
    "money": Money,
    "date": Date,
    "time": Time,
    "timestamp": Timestamp,
    "timezone": Timezone,
    "country": Country,
    "language": Language,
    "email": Email,
    "phone": Phone,
    "url": Url,
}
