/* wav.h - writes sound to a file descriptor as 16-bit stereo WAV. Each function returns false,
 * with errno set, when a write fails. */
#ifndef MUSIC_WAV_H
#define MUSIC_WAV_H

#include "music/synth.h"

enum { WAV_HEADER_BYTES = 44, WAV_FRAME_BYTES = 4, WAV_ENDLESS = -1 };

bool wav_write_header(int fd, int frame_count);

/* Peaks are rounded off below full scale, so nothing clips. */
bool wav_write_frames(int fd, const Frame *frames, int count);

/* A whole file: once through, to the very end of the last bar so that it can be looped, or round
 * and round until a write fails. */
bool wav_write_track(int fd, const Content *content, Id track, bool endless);

/* A whole file of one sound effect. */
bool wav_write_sound(int fd, const Content *content, Id sound);

#endif
