"""The openai engine: a model reads and words the chat, and code checks all that it says."""
