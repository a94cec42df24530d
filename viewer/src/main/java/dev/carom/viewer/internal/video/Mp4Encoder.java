package dev.carom.viewer.internal.video;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Pipes frames to ffmpeg, which writes an MP4 that browsers and slide shows play. */
public final class Mp4Encoder implements FrameEncoder {
    /** Players want colour at half the resolution, and so even sides; and they guess the colour space unless told. */
    private static final String OUTPUT = "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709"
            + " -pix_fmt yuv420p -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1"
            + " -crf 18 -preset faster -movflags +faststart -f mp4";

    private final Path log;
    private final Process ffmpeg;
    private final OutputStream pipe;
    private final byte[] row;
    private final IntBuffer rowAsPixels;
    private final int height;

    private Mp4Encoder(String program, Path file, int width, int height, double framesPerSecond) throws IOException {
        this.height = height;
        row = new byte[width * Integer.BYTES];
        rowAsPixels = ByteBuffer.wrap(row).asIntBuffer();
        String input = "-v error -y -f rawvideo -pixel_format 0rgb -video_size " + width + "x" + height + " -framerate "
                + BigDecimal.valueOf(framesPerSecond).toPlainString() + " -i pipe:0 ";
        List<String> command = new ArrayList<>(List.of(program));
        command.addAll(List.of((input + OUTPUT).split(" ", -1)));
        command.add("file:" + file);
        // A pipe that no one reads would fill up, and stop it.
        log = Files.createTempFile("carom-ffmpeg-", ".log");
        log.toFile().deleteOnExit();
        ffmpeg = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        pipe = ffmpeg.getOutputStream();
    }

    /** Tries the program now, so that its absence is known before any work is done. */
    public static Format format(String program) throws IOException {
        try {
            new ProcessBuilder(program, "-version")
                    .redirectErrorStream(true)
                    .redirectOutput(Redirect.DISCARD)
                    .start()
                    .getOutputStream()
                    .close();
        } catch (IOException e) {
            throw new IOException(
                    "an MP4 needs ffmpeg, which is not on the PATH; install it (apt install ffmpeg,"
                            + " brew install ffmpeg or winget install ffmpeg), or write a .gif",
                    e);
        }
        return (file, width, height, rate) -> new Mp4Encoder(program, file, width, height, rate);
    }

    @Override
    public void add(int[] pixels) throws IOException {
        int width = rowAsPixels.capacity();
        try {
            for (int line = 0; line < height; line++) {
                rowAsPixels.put(0, pixels, line * width, width);
                pipe.write(row);
            }
        } catch (IOException brokenPipe) {
            // This throws with ffmpeg's own message, which says more.
            finish();
            throw brokenPipe;
        }
    }

    @Override
    public void finish() throws IOException {
        try {
            pipe.close();
        } finally {
            awaitSuccess();
        }
    }

    private void awaitSuccess() throws IOException {
        // Unlike waitFor, this does not give up the video on an interrupted thread.
        if (ffmpeg.onExit().join().exitValue() == 0) return;
        String output = new String(Files.readAllBytes(log), UTF_8).strip();
        throw new IOException(
                "ffmpeg failed: " + output.lines().findFirst().orElse("its exit status is " + ffmpeg.exitValue()));
    }

    @Override
    public void release() throws IOException {
        ffmpeg.destroyForcibly().onExit().join();
        Files.deleteIfExists(log);
    }
}
