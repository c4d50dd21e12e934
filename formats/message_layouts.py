"""Protobuf classes from a short table, so that no generated code ties us to a protobuf version."""

from collections.abc import Mapping
from typing import Any


def message_classes(layouts: Mapping[str, str], syntax: str) -> dict[str, Any]:
    """A layout lists fields as NUMBER:NAME:TYPE, with * before the type of a repeated one."""
    from google.protobuf import descriptor_pb2, descriptor_pool, message_factory

    fields = descriptor_pb2.FieldDescriptorProto
    file = descriptor_pb2.FileDescriptorProto(name="messages.proto", syntax=syntax)
    for message_name, layout in layouts.items():
        message = file.message_type.add(name=message_name)
        for entry in layout.split():
            number, name, kind = entry.split(":")
            label = fields.LABEL_REPEATED if kind.startswith("*") else fields.LABEL_OPTIONAL
            field = message.field.add(name=name, number=int(number), label=label)
            kind = kind.lstrip("*")
            if kind in layouts:
                field.type, field.type_name = fields.TYPE_MESSAGE, f".{kind}"
            else:
                field.type = getattr(fields, f"TYPE_{kind.upper()}")
    # A pool of our own cannot clash with the schemas that Paddle or a client registers.
    pool = descriptor_pool.DescriptorPool()
    pool.Add(file)
    return {
        name: message_factory.GetMessageClass(pool.FindMessageTypeByName(name)) for name in layouts
    }
