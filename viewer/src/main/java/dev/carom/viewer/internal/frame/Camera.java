package dev.carom.viewer.internal.frame;

/**
 * Maps the world, with y up, onto a picture, with y down. The centre is subtracted before scaling, so a world far from
 * the origin loses no precision.
 *
 * @param centerX the world's point in the middle of the picture
 * @param centerY the same point's y
 * @param scale pixels for each unit of the world's length
 * @param width of the picture, in pixels
 * @param height of the picture, in pixels
 */
public record Camera(double centerX, double centerY, double scale, int width, int height) {
    public double screenX(double x) {
        return (x - centerX) * scale + 0.5 * width;
    }

    public double screenY(double y) {
        return (centerY - y) * scale + 0.5 * height;
    }

    public double worldX(double pixelX) {
        return centerX + (pixelX - 0.5 * width) / scale;
    }

    public double worldY(double pixelY) {
        return centerY - (pixelY - 0.5 * height) / scale;
    }

    /** Whether any of that box of the world is in the picture. */
    boolean intersects(double minX, double minY, double maxX, double maxY) {
        return screenX(maxX) >= 0 && screenX(minX) <= width && screenY(minY) >= 0 && screenY(maxY) <= height;
    }

    /** At another scale, with the same point of the world under that pixel. */
    public Camera zoomed(double newScale, double pixelX, double pixelY) {
        double shrink = 1 / scale - 1 / newScale;
        double x = centerX + (pixelX - 0.5 * width) * shrink;
        double y = centerY - (pixelY - 0.5 * height) * shrink;
        return new Camera(x, y, newScale, width, height);
    }

    /** The same view, in a picture with that many times the pixels each way. */
    public Camera magnified(int factor) {
        return factor == 1 ? this : new Camera(centerX, centerY, scale * factor, width * factor, height * factor);
    }

    /** Moved by that distance in the world. */
    public Camera shifted(double dx, double dy) {
        return new Camera(centerX + dx, centerY + dy, scale, width, height);
    }

    public Camera resized(int newWidth, int newHeight) {
        return new Camera(centerX, centerY, scale, newWidth, newHeight);
    }
}
