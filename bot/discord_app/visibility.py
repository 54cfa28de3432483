"""Keeping the staff's commands out of participants' lists.

A bot can't name the roles that see a command. It can only name permissions, all of which a member has to hold.
"""

from collections.abc import Sequence

import discord


def telling_permissions(guild: discord.Guild, role_ids: Sequence[int]) -> discord.Permissions | None:
    """Those that all the roles have and ordinary members lack. None if there are none, and so nothing can be hidden."""
    shared = discord.Permissions.all().value & ~guild.default_role.permissions.value
    roles = [role for role in map(guild.get_role, role_ids) if role and not role.permissions.administrator]
    for role in roles:
        shared &= role.permissions.value
    if not roles:
        return discord.Permissions.none()  # to Discord, that means administrators only
    return discord.Permissions(shared) if shared else None
