"""Prints the figures that ms_toollib finds in the EVF files 0.evf, 1.evf, ... of a folder."""

import json
import sys

import ms_toollib


def figures(path: str) -> list[int]:
    video = ms_toollib.EvfVideo(path)
    video.parse()
    video.analyse()
    video.current_time = 1e9
    return [
        int(video.is_completed),
        video.rtime_ms,
        video.bbbv,
        video.bbbv_solved,
        video.op,
        video.isl,
        video.left,
        video.right,
        video.double,
    ]


if __name__ == "__main__":
    for index in range(int(sys.argv[2])):
        print(json.dumps(figures(f"{sys.argv[1]}/{index}.evf")))
