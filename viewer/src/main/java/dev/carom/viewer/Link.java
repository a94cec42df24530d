package dev.carom.viewer;

/**
 * All that the stepping thread and the drawing thread share.
 *
 * @param requests what the user wants of the world
 * @param handoff the pictures that come back
 * @param activity what the stepping thread is busy with meanwhile
 */
record Link(Requests requests, Handoff handoff, Activity activity) {}
