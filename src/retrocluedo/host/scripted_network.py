"""Stands in for the network when a script plays the phones' part. Nothing listens."""

from retrocluedo.machine.phones import Invitation, PhonePicture


class ScriptedNetwork:
    def __init__(self) -> None:
        self.invitation = Invitation()
        self.pictures: dict[int, PhonePicture] = {}
        """The latest on each phone."""

    def invite(self, phone: int, next_address: bool) -> None:
        self.invitation = Invitation(f"http://script.invalid/#{phone}")

    def withdraw(self) -> None:
        self.invitation = Invitation()

    def show(self, phone: int, picture: PhonePicture) -> None:
        self.pictures[phone] = picture

    def dismiss(self, phone: int) -> None:
        self.pictures.pop(phone, None)

    def close(self) -> None:
        self.pictures.clear()
