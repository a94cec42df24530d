package dev.carom.viewer.internal.playback;

/**
 * All that the stepping thread and the drawing thread share.
 *
 * @param requests what the user wants of the world
 * @param frames the pictures that come back
 * @param activity what the stepping thread is busy with meanwhile
 */
public record SharedState(RequestQueue requests, FrameExchange frames, PlaybackActivity activity) {}
