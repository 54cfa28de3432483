"""A note's `what`, such as "price <= 1.5k" or "weight_g less", as a preference. Code does all the arithmetic."""

import re
from collections.abc import Sequence

from crs.catalog.constraint import Constraint, Op
from crs.recommender.local.degrees import middle, short_of
from crs.recommender.local.figures import Direction, bounds
from crs.recommender.remote.evidence import Evidence
from crs.recommender.types import Preference
from crs.text import words

_WHAT = re.compile(r"(\w*)\s*(<=|>=|!=|==|=|<|>|(?:not in|in|has|lacks)\b)?\s*(.*)", re.DOTALL)
# Held preferences are shown in the schema's own notation, so a model may answer in it.
_OPS: dict[str, Op] = {"<=": "<=", "<": "<=", ">=": ">=", ">": ">=", "!=": "!=", "not in": "!=", "lacks": "!="}
_DEGREES = ("high", "low", "mid", "not high", "not low", "more", "less")
_FLAGS = {"": True, "yes": True, "true": True, "no": False, "false": False}


class Invented(Exception):
    """The note rests on a figure that the message doesn't hold."""


def parts(what: str) -> tuple[str, str, str]:
    """The key, the operator and the value. Any of them may be empty."""
    match = _WHAT.fullmatch(what.strip())
    assert match  # every group of the pattern can be empty
    return match[1], match[2] or "", match[3]


class Conditions:
    def __init__(self, evidence: Evidence, anchor: str | None) -> None:
        """`anchor` is the shown item that "more" and "less" are measured from."""
        self.evidence, self.anchor = evidence, anchor
        self.domain, self.spec = evidence.domain, evidence.domain.spec
        self.foreign_currency = False

    def preference(self, what: str, text: str) -> Preference:
        """A wish, which is free text when the schema can't express `what`."""
        key, op, value = parts(what)
        if key in self.spec.needs and (key not in self.spec.attributes or not (op or value)):
            return self.domain.need(key, text)
        if (attribute := self.spec.attributes.get(key)) is None:
            return self._checked(text, self._lone_value(what))
        value = value if attribute.type in ("choice", "set") else value.lower()
        if attribute.ranked and attribute.better and not value:  # to name it is to want it good
            return self._degree(key, "high" if attribute.better == "higher" else "low", text)
        if attribute.ranked and value in _DEGREES and not (op and value in attribute.values):
            return self._degree(key, value, text)
        if attribute.type == "number":
            return self._checked(text, self._figure(key, _OPS.get(op, "=="), value) if value else [])
        if attribute.type == "flag":
            flags = [_FLAGS[value] != (_OPS.get(op) == "!=")] if value in _FLAGS else []
            return self._checked(text, [Constraint(attribute=key, op="==", value=flag) for flag in flags])
        return self._checked(text, self._values(key, _OPS.get(op, "=="), value))

    def _checked(self, text: str, constraints: Sequence[Constraint | None]) -> Preference:
        return Preference(text=text, constraints=tuple(c for c in constraints if c and not self.spec.fault(c)))

    def _degree(self, key: str, degree: str, text: str) -> Preference:
        domain, higher = self.domain, degree.endswith(("high", "more"))
        if degree == "mid":
            return self._checked(text, middle(domain, key))
        if degree in ("more", "less") and self.anchor:
            bound, marks = domain.beyond(key, higher, self.anchor), {"relative": True}
        elif degree.startswith("not"):
            bound, marks = short_of(domain, key, higher), {"vague": self.spec.attributes[key].better is not None}
        else:
            bound, marks = domain.towards(key, higher), {"vague": True}
        wish = self._checked(text, [bound])
        return wish.model_copy(update=marks) if wish.constraints else wish

    def _figure(self, key: str, op: Op, claim: str) -> Sequence[Constraint]:
        if (measured := self.evidence.measured(key, claim)) is None:
            raise Invented
        self.foreign_currency |= measured.foreign_currency
        if op == "!=":
            return [Constraint(attribute=key, op=op, value=measured.amounts[0])]
        direction: Direction | None = "<=" if op == "<=" else ">=" if op == ">=" else None
        return bounds(key, self.spec.attributes[key], measured.amounts, direction)

    def _value(self, key: str, name: str) -> str | None:
        """By its key, or by any name that the schema gives it: a long list of values is cut short in the prompt."""
        values = self.spec.attributes[key].values
        if name.strip() in values:
            return name.strip()
        spelt = words(name)
        keyed = (value for value, known in values.items() if spelt and spelt in (words(value), words(known.label)))
        named = (sense.value for sense in self.evidence.senses(name, "value") if sense.key == key)
        return next(keyed, None) or next(named, None)

    def _values(self, key: str, op: Op, names: str) -> list[Constraint]:
        found = tuple(dict.fromkeys(filter(None, (self._value(key, name) for name in names.split(",")[:12]))))
        if self.spec.attributes[key].type == "set":
            return [Constraint(attribute=key, op="lacks" if op == "!=" else "has", value=value) for value in found]
        if len(found) > 1 and op in ("==", "!="):
            return [Constraint(attribute=key, op="in" if op == "==" else "not in", value=found)]
        return [Constraint(attribute=key, op=op, value=value) for value in found[:1]]

    def _lone_value(self, what: str) -> list[Constraint]:
        """A value given without its key, which will do when only one attribute has it."""
        keys = [key for key, attribute in self.spec.attributes.items() if what in attribute.values]
        return self._values(keys[0], "==", what) if len(keys) == 1 else []
