package dev.carom.viewer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.carom.World;
import dev.carom.scenes.ViewSettings;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

class NoDisplayTest {
    /** Tries twice, since AWT fails in another way once it has failed. */
    public static void main(String[] arguments) {
        for (int attempt = 0; attempt < 2; attempt++) {
            try {
                Viewer.open("", NoDisplayTest::announcedWorld, 1, ViewSettings.DEFAULT)
                        .close();
            } catch (NoDisplayException e) {
                System.out.println(e.getMessage());
            }
        }
    }

    private static World announcedWorld() {
        System.out.println("a world was made");
        return World.builder().build();
    }

    private static void expectRefusal(ProcessBuilder jvm, String reason) throws Exception {
        Process process = jvm.redirectError(ProcessBuilder.Redirect.DISCARD).start();
        String message = "there is no display to open a window on (" + reason + ")";
        assertEquals(
                List.of(message, message), process.inputReader(UTF_8).lines().toList());
        assertEquals(0, process.waitFor());
    }

    @Test
    void headlessJvmIsRefused() throws Exception {
        expectRefusal(Screen.java(NoDisplayTest.class, "-Djava.awt.headless=true"), "java.awt.headless is true");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void unsetDisplayIsRefused() throws Exception {
        ProcessBuilder jvm = Screen.java(NoDisplayTest.class);
        jvm.environment().remove("DISPLAY");
        expectRefusal(jvm, "DISPLAY is not set");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void displayThatPointsNowhereIsRefused() throws Exception {
        try (Screen screen = Screen.startXvfb()) {
            ProcessBuilder jvm = screen.show(Screen.java(NoDisplayTest.class));
            String absentScreen = jvm.environment().merge("DISPLAY", ".7", String::concat);
            expectRefusal(jvm, "DISPLAY is \"" + absentScreen + "\", which does not answer");
        }
    }
}
