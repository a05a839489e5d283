"""Prompts, menus, buttons and dialogs that all screens share."""
