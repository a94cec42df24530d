package dev.carom.viewer.internal.frame;

/** A shape's position and angle at one moment. It is reused from frame to frame. */
public final class ShapePose {
    public ShapeGeometry geometry;
    public double x;
    public double y;
    public double angle;
    public double spin;

    ShapePose(ShapeGeometry geometry) {
        this.geometry = geometry;
    }
}
