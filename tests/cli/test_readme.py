import re
from pathlib import Path

README = (Path(__file__).parents[2] / "README.md").read_text(encoding="utf-8")


def commands(shell):
    blocks = re.findall(rf"```{shell}\n(.*?)```", README, re.DOTALL)
    return {command.strip() for block in blocks for command in re.split("&&|\n", block.strip())}


def test_windows_has_every_command_in_a_form_that_suits_powershell_5_and_cmd():
    """PowerShell 5.1 has no &&, and cmd takes no single quotes."""
    translated = {
        command.replace("python3", "py")
        .replace(".venv/bin/", ".\\.venv\\Scripts\\")
        .replace("'", '"')
        for command in commands("sh")
    }
    lines = "".join(re.findall(r"```bat\n(.*?)```", README, re.DOTALL)).splitlines()
    assert lines and {*lines} == translated
