"""A schema, stories or a quiz as YAML that people can edit."""

from typing import Any

import yaml
from pydantic import BaseModel

from crs.catalog.constraint import Constraint


def _plain(value: Any) -> Any:
    """A model as YAML's own types, without the fields that are at their defaults."""
    if isinstance(value, Constraint):
        return str(value)
    if isinstance(value, BaseModel):
        fields = type(value).model_fields
        return {name: _plain(own) for name, own in value if own != fields[name].default or name in ("use", "currency")}
    if isinstance(value, dict):
        return {key: _plain(own) for key, own in value.items()}
    return [_plain(own) for own in value] if isinstance(value, tuple) else value


class _Dumper(yaml.SafeDumper):
    """Lists of words on one line, and everything else a line an entry."""

    def represent_list(self, data: Any) -> yaml.SequenceNode:
        flat = all(isinstance(entry, str) for entry in data)
        return self.represent_sequence("tag:yaml.org,2002:seq", data, flow_style=flat)


_Dumper.add_representer(list, _Dumper.represent_list)


def as_yaml(content: BaseModel) -> str:
    return yaml.dump(_plain(content), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=116)
