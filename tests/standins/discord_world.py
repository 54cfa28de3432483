"""The stand-in's people, messages and interactions, and what changing them sends down the gateway."""

import time
from collections import defaultdict

from tests.standins.discord_gateway import Gateway
from tests.standins.discord_objects import BOT_ID, LOADING, Message, User
from tests.standins.discord_rules import ACK_SECONDS, NONCE_SECONDS, Refusal, check_message


class World:
    def __init__(self):
        self.gateway = Gateway()
        self.users = {}
        self.commands = {}  # as the bot registered them, by name
        self.messages = {}
        self.channels = defaultdict(list)
        self.interactions = {}  # by token
        self.nonces = {}  # clear it to stand for a downtime of more than a few minutes
        self.recipients = {}  # by direct-message channel

    def add_user(self, **details):
        user = User(**details)
        self.users[user.id] = self.recipients[user.channel] = user
        return user

    def _announce(self, event, message):
        if message.reader:
            message.reader.changed.set()
            if not message.ephemeral and message.channel in self.recipients:
                self.gateway.dispatch(event, message.json())

    def add(self, message):
        self.messages[message.id] = message
        if not message.ephemeral:
            self.channels[message.channel].append(message)
        if message.reader:
            message.reader.seen.append(message)
        self._announce("MESSAGE_CREATE", message)
        return message

    def post(self, channel, body, files):
        """A message from the bot to a channel."""
        check_message(body, files)
        reader = self.recipients.get(channel)
        if reader and not (reader.dms_open and reader.member):
            raise Refusal(403, 50007 if reader.member else 50278, "Cannot send messages to this user")
        nonce = body.get("nonce")
        if body.get("enforce_nonce") and (first := self.nonces.get(nonce)) and time.time() - first.at < NONCE_SECONDS:
            return first
        self.nonces[nonce] = self.add(Message(channel, BOT_ID, body, reader, files, nonce, posted=True))
        return self.nonces[nonce]

    def edit(self, message, changes, files=None):
        if message is None or message.deleted:
            raise Refusal(404, 10008, "Unknown Message")
        body = message.body | changes | {"flags": message.body.get("flags", 0) & ~LOADING}
        check_message(body, files := message.files | (files or {}))
        message.body, message.files, message.edited_at = body, files, time.time()
        self._announce("MESSAGE_UPDATE", message)
        return message

    def delete(self, message):
        if message is None or message.deleted:
            raise Refusal(404, 10008, "Unknown Message")
        message.deleted = True
        self._announce("MESSAGE_DELETE", message)

    def interact(self, interaction):
        self.interactions[interaction.token] = interaction
        self.gateway.dispatch("INTERACTION_CREATE", interaction.json())
        return interaction

    def late_acks(self):
        """Interactions that had no response within three seconds."""
        overdue = time.time() - ACK_SECONDS
        return sum(not one.acknowledged and one.at < overdue for one in self.interactions.values())
