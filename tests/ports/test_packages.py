"""The .deb and the .tar.gz of `./run package`."""
import re
import subprocess
import unittest
from pathlib import Path

from port_support import BUILD, native, scratch_folder

# The project has no address to give.
NO_ADDRESS = re.compile(r"E: \S+ (malformed-contact|bogus-mail-host\S*) ")


def newest(pattern: str) -> Path:
    return max(BUILD.glob(pattern), key=lambda file: file.stat().st_mtime)


class PackagesTest(unittest.TestCase):
    debian: Path
    moved: Path

    @classmethod
    def setUpClass(cls) -> None:
        folder = scratch_folder(cls)
        cls.debian, cls.moved = folder / "debian/usr", folder / "moved été"
        cls.moved.mkdir()
        subprocess.run(["dpkg-deb", "--extract", newest("*.deb"), cls.debian.parent], check=True)
        subprocess.run(["tar", "xf", newest("*.tar.gz"), "--strip-components=1", "-C", cls.moved],
                       check=True)

    def test_each_layout_finds_its_data(self) -> None:
        for program in self.moved / "bin/skitterpool", self.debian / "games/skitterpool":
            words = "simulate", "--tour", "--seed", "1"
            self.assertEqual(subprocess.check_output([program, *words], cwd="/"), native(*words))

    def test_the_tarball_tells_a_player_what_to_run(self) -> None:
        self.assertIn("bin/skitterpool", (self.moved / "README.txt").read_text())

    def test_installed_docs_have_no_dead_links(self) -> None:
        for tree in self.moved, self.debian:
            pages = list(tree.rglob("*.md"))
            self.assertTrue(pages)
            dead = [(page.name, link) for page in pages
                    for link in re.findall(r"\]\(([^)#\s]+)[^)]*\)", page.read_text())
                    if not (page.parent / link).exists()]
            self.assertEqual(dead, [])

    def test_lintian_finds_no_error(self) -> None:
        report = subprocess.run(["lintian", "--allow-root", "--fail-on", "none", newest("*.deb")],
                                check=True, stdout=subprocess.PIPE, text=True).stdout
        self.assertEqual([line for line in report.splitlines()
                          if line.startswith("E:") and not NO_ADDRESS.match(line)], [])


if __name__ == "__main__":
    unittest.main()
