"""Write the black, silent clips that keep a phone's screen on. Needs ffmpeg.

WebKit and Firefox ignore a video with no sound track, so each clip has a silent one.
"""

import subprocess
from pathlib import Path

FOLDER = Path(__file__).parent.parent / "src" / "yardzee" / "app" / "static" / "media"

SOURCES = "-f lavfi -i color=black:size=64x64:rate=1 -f lavfi -i anullsrc=r=16000:cl=mono -t 4"
# With no encoder's name or random id in them, they come out the same each time.
PLAIN = "-pix_fmt yuv420p -map_metadata -1 -fflags +bitexact -flags +bitexact"
CODECS = {
    "awake.mp4": "-c:v libx264 -profile:v baseline -bsf:v filter_units=remove_types=6 "
    "-c:a aac -movflags +faststart",
    "awake.webm": "-c:v libvpx -c:a libopus -b:a 6k -frame_duration 60",
}

if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, codecs in CODECS.items():
        options = f"-v error -y {SOURCES} {PLAIN} {codecs}".split()
        subprocess.run(["ffmpeg", *options, FOLDER / name], check=True)
