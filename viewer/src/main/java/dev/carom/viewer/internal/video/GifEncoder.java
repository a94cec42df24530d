package dev.carom.viewer.internal.video;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.WritableRaster;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.FileImageOutputStream;
import javax.imageio.stream.ImageOutputStream;

/** Writes a GIF that loops for ever, with a palette for each frame. */
public final class GifEncoder implements FrameEncoder {
    /** In hundredths of a second, the format's unit. Browsers play a shorter delay as a tenth of a second. */
    private static final int MIN_DELAY = 2;

    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final ImageWriteParam settings = writer.getDefaultWriteParam();
    private final ColorQuantizer quantizer = new ColorQuantizer();
    private final ImageOutputStream out;
    private final WritableRaster indices;
    private final double framesPerSecond;
    private long frames;
    /** The sum of the delays so far. */
    private long totalDelay;

    public GifEncoder(Path file, int width, int height, double framesPerSecond) throws IOException {
        this.framesPerSecond = framesPerSecond;
        indices = java.awt.image.Raster.createInterleavedRaster(DataBuffer.TYPE_BYTE, width, height, 1, null);
        out = new FileImageOutputStream(file.toFile());
        settings.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        writer.setOutput(out);
        writer.prepareWriteSequence(null);
    }

    /** Delays are rounded so that their sum stays true, and frames that come too fast for the format are left out. */
    @Override
    public void add(int[] pixels) throws IOException {
        long due = Math.round(++frames * 100 / framesPerSecond) - totalDelay;
        if (due <= 0 && totalDelay > 0) return;
        long delay = Math.max(MIN_DELAY, due);
        byte[] bytes = ((DataBufferByte) indices.getDataBuffer()).getData();
        BufferedImage image = new BufferedImage(quantizer.reduce(pixels, bytes), indices, false, null);
        writer.writeToSequence(new IIOImage(image, null, metadata(image, delay)), settings);
        totalDelay += delay;
    }

    private IIOMetadata metadata(BufferedImage image, long delay) throws IOException {
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), settings);
        IIOMetadataNode root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
        IIOMetadataNode control = child(root, "GraphicControlExtension");
        control.setAttribute("disposalMethod", "doNotDispose");
        control.setAttribute("userInputFlag", "FALSE");
        control.setAttribute("transparentColorFlag", "FALSE");
        control.setAttribute("transparentColorIndex", "0");
        control.setAttribute("delayTime", Long.toString(delay));
        if (totalDelay == 0) {
            IIOMetadataNode loop = child(child(root, "ApplicationExtensions"), "ApplicationExtension");
            loop.setAttribute("applicationID", "NETSCAPE");
            loop.setAttribute("authenticationCode", "2.0");
            // A count of 0 repeats is endless.
            loop.setUserObject(new byte[] {1, 0, 0});
        }
        metadata.mergeTree(root.getNodeName(), root);
        return metadata;
    }

    private static IIOMetadataNode child(IIOMetadataNode parent, String name) {
        IIOMetadataNode child = new IIOMetadataNode(name);
        parent.appendChild(child);
        return child;
    }

    @Override
    public void finish() throws IOException {
        writer.endWriteSequence();
        release();
    }

    @Override
    public void release() throws IOException {
        if (writer.getOutput() == null) return;
        writer.setOutput(null);
        out.close();
    }
}
