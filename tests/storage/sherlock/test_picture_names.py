from retrocluedo.machine.sprite import Sprite
from retrocluedo.storage.sherlock.image_set import built_in, picture_name

FIRST_VILLAIN = """
    tttttttttttttttt tttttKKKKKKKtttt tttttKKwKKKKtttt tttttKKwKKKKtttt
    tttttKKwKKKKtttt tttttRRRRRRRtttt tKKKKKKKKKKKKKKK tttKiKKiiiKKiKtt
    tttKiiKiiiKiiKtt tKtKiiiiPiiiiKtK tKKKiiiiiiiiiKKK ttKKKKKKiKKKKKKt
    ttttKiiWWWiiKttt ttmmmKiiiiiKmmmt tmmmmmKKKKKmmmmm tmmmmmmWWWmmmmmm
"""


def test_a_picture_from_the_first_release_keeps_its_name_in_a_players_own_set():
    picture = Sprite.from_rows(FIRST_VILLAIN.split()).pixels.tobytes()
    assert picture not in built_in().pictures and picture_name(picture) == "villain"
    assert picture_name(picture[::-1]) is None
