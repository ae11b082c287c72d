"""The coach's process, its jobs, and the client that talks to it."""
