"""The one kind of error that is the user's to mend."""


class InputError(Exception):
    """Bad usage or a bad file. The message is one line naming the file, the place and the cause."""
