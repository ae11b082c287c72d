"""Compiled players that never look ahead. Their wins grade a deal."""
