from tools.tours import take


def test_no_menu_says_a_word_that_scripts_wait_for_on_the_board(tmp_path):
    for tour in "sherlock_menu", "sherlock_images":
        for name, desk in take(tour, tmp_path / tour):
            assert not desk.shows("HINT") and not desk.shows("SOLVED"), name
