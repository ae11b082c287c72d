"""What can go wrong with saved games, as data. A value is the command line's English."""

from backbone.engine.faults import FaultCode


class StoreCause(FaultCode):
    """Why something could not be saved, read, backed up or restored."""

    BUSY = "Another program is holding your saved games. Try again in a moment."
    DISK_FULL = "The disk is full, so nothing can be saved in {folder}. Free some space."
    UNWRITABLE = "Backbone can't save in {folder} ({detail}). Is it read-only, or the disk full?"
    NEWER = (
        "The saved games in {path} come from a newer version of Backbone, "
        "and have been left untouched. Upgrade to open them."
    )
    DAMAGED = "The saved games in {path} are damaged. Start Backbone to have them set aside."
    SET_ASIDE = (
        "Your saved games were damaged. They have been set aside in {folder}, "
        "and Backbone has started a new file."
    )
    NOT_SAVING = "{why} You can play, but nothing will be saved."
    BROWSER_UNREAD = "The browser did not let Backbone read them. Reload the page, and try again."
    GAME_DAMAGED = "A saved game is damaged and can't be opened."

    BACKUP_INCOMPLETE = "No backup was made, as it would lack your saved games. {why}"
    TOO_MUCH_TO_BACK_UP = (
        "No backup was made, as your games come to more than the 500 MB that one can hold. "
        "To keep them safe, copy the folder that they are in."
    )
    BACKUP_TOO_LARGE = (
        "That file is too large to be a backup: the limit is 500 MB, packed or unpacked. "
        "Nothing was changed."
    )
    NOT_A_BACKUP = "That file is not a Backbone backup. Nothing was changed."
    BACKUP_DAMAGED = "That backup is damaged or cut off. Nothing was changed."
    BACKUP_ZIPPED = (
        "That is a zip file. Unzip it, and restore the backup that is inside. Nothing was changed."
    )
    BACKUP_NEWER = (
        "That backup comes from a newer version of Backbone. Upgrade to restore it. "
        "Nothing was changed."
    )
