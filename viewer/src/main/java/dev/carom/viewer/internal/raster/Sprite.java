package dev.carom.viewer.internal.raster;

import dev.carom.scenes.Scene;
import java.awt.image.BufferedImage;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.jspecify.annotations.Nullable;

/** A picture that stands for a ball. It is immutable, so both threads may hold it. */
public final class Sprite {
    private static final String ADVICE = "; use a PNG, GIF, JPEG or BMP file";
    private static final String BUILT_IN = "builtin:";
    private static final String BUILT_IN_FOLDER = "/dev/carom/scenes/sprites/";

    private final int width;
    private final int height;
    /** As 0xAARRGGBB, with the colours already multiplied by the opacity, so that they can be averaged. */
    private final int[] texels;
    /** The next mipmap level, at half the size, which keeps a shrunken sprite from aliasing. */
    private final @Nullable Sprite mipmap;

    private Sprite(int width, int height, int[] texels) {
        this.width = width;
        this.height = height;
        this.texels = texels;
        mipmap = width > 1 || height > 1 ? downsample() : null;
    }

    /**
     * Reads a file, or a built-in sprite.
     *
     * @throws IllegalArgumentException if it cannot be read, or is no image
     */
    public static Sprite load(String location) {
        String name = "the sprite " + location;
        BufferedImage image;
        try (InputStream in = open(location)) {
            image = ImageIO.read(new MemoryCacheImageInputStream(in));
        } catch (NoSuchFileException | FileNotFoundException | InvalidPathException e) {
            throw new IllegalArgumentException(name + " does not exist; check its path", e);
        } catch (IOException | RuntimeException e) {
            // The JDK's decoders throw unchecked exceptions at some damaged files.
            throw new IllegalArgumentException(name + " cannot be read (" + e.getMessage() + ")" + ADVICE, e);
        }
        if (image == null) throw new IllegalArgumentException(name + " is not an image" + ADVICE);
        int[] texels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        for (int at = 0; at < texels.length; at++) texels[at] = ColorMath.premultiplied(texels[at], texels[at] >>> 24);
        return new Sprite(image.getWidth(), image.getHeight(), texels);
    }

    private static InputStream open(String location) throws IOException {
        if (!location.startsWith(BUILT_IN)) return Files.newInputStream(Path.of(location));
        InputStream in = Scene.class.getResourceAsStream(BUILT_IN_FOLDER + location.substring(BUILT_IN.length()));
        if (in == null) throw new FileNotFoundException(location);
        return in;
    }

    private Sprite downsample() {
        int columns = (width + 1) / 2;
        int rows = (height + 1) / 2;
        int[] halves = new int[columns * rows];
        for (int at = 0; at < halves.length; at++) {
            double v = (Math.floorDiv(at, columns) + 0.5) / rows;
            halves[at] = supersample((at % columns + 0.5) / columns, v, 0.25 / columns, 0.25 / rows);
        }
        return new Sprite(columns, rows, halves);
    }

    /** Paints it with its longer side as long as the ball is wide. Lengths are in pixels. */
    public void paint(Raster raster, double x, double y, double radius, double angle) {
        double pixelsPerTexel = 2 * radius / Math.max(width, height);
        double perWidth = 1 / (width * pixelsPerTexel);
        double perHeight = 1 / (height * pixelsPerTexel);
        Sprite source = this;
        while (source.mipmap != null && Math.max(source.width, source.height) > 4 * radius) source = source.mipmap;
        double cos = Math.cos(angle);
        double sin = Math.sin(angle);
        double reach = radius * (Math.abs(cos) + Math.abs(sin)) + 0.5;
        int endRow = raster.row(y + reach);
        int end = raster.column(x + reach);
        for (int row = raster.row(y - reach); row < endRow; row++) {
            for (int column = raster.column(x - reach); column < end; column++) {
                double dx = column + 0.5 - x;
                double dy = row + 0.5 - y;
                double u = 0.5 + (dx * cos - dy * sin) * perWidth;
                double v = 0.5 + (dx * sin + dy * cos) * perHeight;
                int texel = pixelsPerTexel >= 1 ? at(u, v) : source.supersample(u, v, perWidth / 4, perHeight / 4);
                int pixel = row * raster.width + column;
                raster.pixels[pixel] = ColorMath.over(raster.pixels[pixel], texel);
            }
        }
    }

    /** The nearest texel to texture coordinates from 0 to 1. Outside, it is transparent. */
    private int at(double u, double v) {
        if (!(u >= 0 && u < 1 && v >= 0 && v < 1)) return 0;
        return texels[((int) (v * height)) * width + (int) (u * width)];
    }

    private int supersample(double u, double v, double dx, double dy) {
        return mean(mean(at(u - dx, v - dy), at(u + dx, v - dy)), mean(at(u - dx, v + dy), at(u + dx, v + dy)));
    }

    /** Byte by byte. */
    private static int mean(int first, int second) {
        return (first & second) + ((first ^ second) >>> 1 & 0x7f7f7f7f);
    }
}
