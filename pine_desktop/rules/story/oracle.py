"""The yes/no oracle."""

from enum import StrEnum
from typing import Annotated, Protocol, Self

from pydantic import Field, model_validator

from pine_desktop.rules.dice.throws import DiceRequest, Roller, Throw
from pine_desktop.rules.values import Line, Value
from pine_desktop.translation import _


class Answer(StrEnum):
    """The oracle's answers, worst first."""

    NO_AND = "No, and"
    NO = "No"
    NO_BUT = "No, but"
    YES_BUT = "Yes, but"
    YES = "Yes"
    YES_AND = "Yes, and"

    @property
    def is_yes(self) -> bool:
        return self in (Answer.YES_BUT, Answer.YES, Answer.YES_AND)


class Oracle(Protocol):
    """What a game has of its own oracle."""

    @property
    def oracle(self) -> tuple[Answer, ...]: ...

    def words_for(self, answer: Answer) -> str: ...


class Likelihood(StrEnum):
    UNLIKELY = "unlikely"
    EVEN = "50/50"
    LIKELY = "likely"

    @property
    def text(self) -> str:
        return {
            Likelihood.UNLIKELY: _("Unlikely"),
            Likelihood.EVEN: self.value,
            Likelihood.LIKELY: _("Likely"),
        }[self]


CHANCE_OF_YES = {Likelihood.UNLIKELY: 25, Likelihood.EVEN: 50, Likelihood.LIKELY: 75}  # percent


class OracleResult(Value):
    likelihood: Likelihood
    throw: Throw
    kept: Annotated[int, Field(ge=1, le=6)]  # the face that counts
    answer: Answer
    words: Line = ""  # the game's own for that answer, as they were when it was rolled

    @model_validator(mode="after")
    def _kept_was_thrown(self) -> Self:
        if self.kept not in self.throw.faces:
            raise ValueError(_("The oracle kept a {face}, which none of its dice shows.", face=self.kept))
        return self


def consult(game: Oracle, roller: Roller, likelihood: Likelihood = Likelihood.EVEN) -> OracleResult:
    (throw,) = roller.throw(DiceRequest(_("Oracle"), (6,) if likelihood is Likelihood.EVEN else (6, 6)))
    # The better answer rather than the higher face, so that Likely stays 75% yes in a reordered oracle.
    keep = min if likelihood is Likelihood.UNLIKELY else max
    kept = keep(throw.faces, key=lambda face: list(Answer).index(game.oracle[face - 1]))
    answer = game.oracle[kept - 1]
    return OracleResult(
        likelihood=likelihood, throw=throw, kept=kept, answer=answer, words=game.words_for(answer)
    )
