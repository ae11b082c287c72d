"""Finding and ending other processes, any of which may end by itself at any moment."""

from contextlib import suppress

import psutil


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def children(pid=None, *, naming="", recursive=False):
    """The living children of a process, or of this one, whose command line has this text.

    A child that is just starting still has its parent's command line. To stop it then would stop
    the parent too, which waits for it.
    """
    found = []
    for child in psutil.Process(pid).children(recursive):
        with suppress(psutil.NoSuchProcess, psutil.AccessDenied):
            if naming in " ".join(child.cmdline()) and not has_ended(child):
                found.append(child)
    return found


def kill_all(processes):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()
