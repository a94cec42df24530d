package dev.carom.viewer.internal.tools;

/**
 * Where the pointer is, in the world's coordinates.
 *
 * @param viewSize the shorter side of what the picture shows, which gives every tool its scale
 */
public record Pointer(double x, double y, double viewSize) {}
