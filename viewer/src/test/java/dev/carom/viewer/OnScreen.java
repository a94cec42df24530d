package dev.carom.viewer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;

/**
 * Runs a class's tests in one child JVM that has a {@link Screen}, since a JVM cannot change its own display. The class
 * must be {@link AutoCloseable}. At the end the child must stop by itself, as a program does when its windows close.
 */
final class OnScreen implements InvocationInterceptor, AfterAllCallback {
    private static final String RESULT = "result:";
    private static final long PATIENCE_SECONDS = 300;

    private @Nullable Screen screen;
    private @Nullable Process child;

    @Override
    public void interceptTestMethod(
            Invocation<Void> invocation, ReflectiveInvocationContext<Method> test, ExtensionContext context)
            throws Exception {
        invocation.skip();
        if (screen == null) screen = Screen.find();
        if (child == null || !child.isAlive()) {
            child = screen.show(Screen.java(OnScreen.class, "-Dsun.java2d.uiScale=1"))
                    .redirectErrorStream(true)
                    .start();
        }
        Process running = child;
        running.outputWriter(UTF_8)
                .write(test.getTargetClass().getName() + " "
                        + test.getExecutable().getName() + "\n");
        running.outputWriter(UTF_8).flush();
        CompletableFuture<Void> watchdog = CompletableFuture.runAsync(
                running::destroyForcibly, CompletableFuture.delayedExecutor(PATIENCE_SECONDS, TimeUnit.SECONDS));
        try {
            expectPass(running.inputReader(UTF_8));
        } finally {
            watchdog.cancel(false);
        }
    }

    private static void expectPass(BufferedReader output) throws IOException {
        StringBuilder said = new StringBuilder();
        for (String line = output.readLine(); line != null; line = output.readLine()) {
            if (line.equals(RESULT + true)) {
                System.err.print(said);
                return;
            }
            if (line.equals(RESULT + false)) fail(said.toString());
            said.append(line).append('\n');
        }
        fail("The JVM ended in the middle of the test.\n" + said);
    }

    @Override
    public void afterAll(ExtensionContext context) throws Exception {
        try {
            if (child == null) return;
            child.getOutputStream().close();
            assertTrue(child.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS), "something keeps the JVM alive");
            assertEquals(0, child.exitValue());
        } finally {
            if (child != null) child.destroyForcibly();
            if (screen != null) screen.close();
        }
    }

    /** The child: runs each test that is named on its input. */
    public static void main(String[] arguments) throws Exception {
        BufferedReader names = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String line = names.readLine(); line != null; line = names.readLine()) {
            String[] name = line.split(" ");
            boolean passed = true;
            try (AutoCloseable tests = (AutoCloseable)
                    Class.forName(name[0]).getDeclaredConstructor().newInstance()) {
                tests.getClass().getDeclaredMethod(name[1]).invoke(tests);
            } catch (InvocationTargetException e) {
                e.getCause().printStackTrace(System.out);
                passed = false;
            }
            System.out.println(RESULT + passed);
        }
    }
}
