package dev.carom.viewer.internal.video;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Keeps the latest frame, and writes it at the end. */
public final class PngEncoder implements FrameEncoder {
    private final Path file;
    private final BufferedImage image;

    public PngEncoder(Path file, int width, int height) {
        this.file = file;
        image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    }

    @Override
    public void add(int[] pixels) {
        image.getRaster().setDataElements(0, 0, image.getWidth(), image.getHeight(), pixels);
    }

    @Override
    public void finish() throws IOException {
        Files.write(file, encode(image));
    }

    /** Encodes in memory, since ImageIO would hide the cause of a failed write behind a message of its own. */
    public static byte[] encode(BufferedImage image) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, "png", new MemoryCacheImageOutputStream(bytes));
        return bytes.toByteArray();
    }
}
