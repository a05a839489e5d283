from tools.tours import take


def test_no_menu_says_a_word_that_scripts_wait_for_or_spells_one_in_two_ways(tmp_path):
    for tour in "sherlock_menu", "sherlock_images":
        for name, desk in take(tour, tmp_path / tour):
            assert not desk.shows("HINT") and not desk.shows("SOLVED"), name
            assert not ("COLOR" in desk.text and "colour" in desk.text.lower()), name
