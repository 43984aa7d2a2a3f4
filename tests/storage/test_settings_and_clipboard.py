import pyperclip
import pytest

from sfrp_tui.storage import clipboard, disk, folders, settings
from sfrp_tui.storage.settings import Settings


def test_each_change_is_remembered_beside_the_others():
    settings.remember(theme="nord")
    settings.remember(compact=True)
    assert settings.load() == Settings(theme="nord", compact=True)


@pytest.mark.parametrize("text", ["theme = [", "\0\0\0", "theme = 3", "x = " + "[" * 5000])
def test_a_broken_file_gives_the_defaults(text):
    disk.write(settings.path(), text)
    assert settings.load() == Settings()


def test_one_bad_value_does_not_lose_the_rest():
    disk.write(settings.path(), 'compact = "very"\nformat = "plain"\nfuture = 1')
    assert settings.load() == Settings(format="plain")


def test_with_nowhere_to_write_settings_and_copying_still_work(sfrp_home, copied):
    sfrp_home.write_text("A file where the folder should be.")
    assert settings.remember(theme="nord").theme == "nord"
    assert clipboard.copy("text", "post").message().startswith("Copied to the clipboard. ")
    assert copied == ["text"]


def test_a_copy_is_also_a_file_whose_name_cannot_leave_the_folder():
    result = clipboard.copy("[b]é[/b]", "../Ash post 1")
    assert result.path == folders.summaries() / "ash-post-1.txt"
    assert (result.on_clipboard, result.path.read_text("utf-8")) == (True, "[b]é[/b]\n")


@pytest.mark.parametrize("copy", [lambda text: 1 / 0, lambda text: None], ids=["raises", "silent"])
def test_a_copy_that_failed_is_never_claimed(monkeypatch, copy):
    monkeypatch.setattr(pyperclip, "copy", copy)
    result = clipboard.copy("text", "post")
    assert result.message() == f"No clipboard could be reached. The text is in {result.path}"
    assert "Copied" not in result.message(asked_terminal=True)
