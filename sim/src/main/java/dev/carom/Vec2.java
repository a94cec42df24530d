package dev.carom;

/**
 * A vector in the plane.
 *
 * @param x to the right
 * @param y upwards
 */
public record Vec2(double x, double y) {}
