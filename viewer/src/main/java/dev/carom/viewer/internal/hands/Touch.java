package dev.carom.viewer.internal.hands;

/**
 * Where the pointer is, in the world's coordinates.
 *
 * @param sight the shorter side of what the picture shows, which gives every tool its scale
 */
public record Touch(double x, double y, double sight) {}
