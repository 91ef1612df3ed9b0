"""What every value is made of: the frozen base model, and bounded text."""

from typing import Annotated, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from pine_desktop.translation import _, number

LINE_LIMIT = 1_000
ROW_LIMIT = 10_000
PROSE_LIMIT = 200_000
MOST_COUNTED = 1_000_000_000
LATEST_TIME = 2**43 - 1


def storable(text: str) -> str:
    """The text with lone surrogates, which no file can hold, as the replacement sign."""
    return text if text.isascii() else text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _text_within(limit: int) -> BeforeValidator:
    def check(text: object) -> object:
        if not isinstance(text, str):
            return text
        if len(text) > limit:
            raise ValueError(
                _(
                    "That text has {length} characters, and the limit here is {most}.",
                    length=number(len(text)),
                    most=number(limit),
                )
            )
        return storable(text)

    return BeforeValidator(check)


Line = Annotated[str, _text_within(LINE_LIMIT)]
RowText = Annotated[str, _text_within(ROW_LIMIT)]
Prose = Annotated[str, _text_within(PROSE_LIMIT)]
PictureKey = Annotated[str, Field(pattern=r"^[0-9a-f]{32}$")]
Pictures = dict[
    PictureKey, Annotated[str, Field(max_length=400_000, pattern=r"^[A-Za-z0-9+/=]*$")]
]  # in base64
Count = Annotated[int, Field(ge=0, le=MOST_COUNTED)]
Time = Annotated[int, Field(ge=0, le=LATEST_TIME)]  # milliseconds since 1970; 0 when unknown


class Value(BaseModel):
    # Schemas are built on first use, so start-up pays only for the values it reads.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def replace(self, **changes: object) -> Self:
        """A validated copy; `model_copy` would skip the rules."""
        return type(self)(**{**self.__dict__, **changes})


def reason(error: ValidationError) -> str:
    """The first broken rule, in the validator's own words."""
    return error.errors()[0]["msg"].removeprefix("Value error, ")
