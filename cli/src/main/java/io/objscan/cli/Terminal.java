package io.objscan.cli;

import io.objscan.diagnostic.Printable;
import java.io.BufferedOutputStream;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The standard streams: results go to standard output, and messages to standard error. */
final class Terminal {
  private final InputStream in;
  private final Results out;
  private final PrintStream err;
  private final Charset charset;
  private final Style outStyle;
  private final Style errStyle;
  private final @Nullable PrintStream screen;

  /**
   * Creates a terminal.
   *
   * @param screen a stream that is known to reach a terminal, or null
   */
  Terminal(
      InputStream in,
      OutputStream out,
      PrintStream err,
      Charset charset,
      Style outStyle,
      Style errStyle,
      @Nullable PrintStream screen) {
    this.in = in;
    this.out = new Results(new BufferedOutputStream(out));
    this.err = err;
    this.charset = charset;
    this.outStyle = outStyle;
    this.errStyle = errStyle;
    this.screen = screen;
  }

  /**
   * Returns this process's streams. The launcher names those that are terminals. Without it, Java
   * can only tell that standard input and output both are.
   */
  static Terminal ofProcess() {
    String named = System.getProperty("objscan.terminals");
    boolean outIsTerminal = named == null ? hasConsole() : named.contains("out");
    boolean errIsTerminal = named != null && named.contains("err");
    Map<String, String> environment = System.getenv();
    return new Terminal(
        System.in,
        new FileOutputStream(FileDescriptor.out), // System.out would hide a failed write.
        System.err,
        System.out.charset(), // On Windows, the console's code page.
        Style.of(outIsTerminal, environment),
        Style.of(errIsTerminal, environment),
        errIsTerminal ? System.err : outIsTerminal ? System.out : null);
  }

  @SuppressWarnings("SystemConsoleNull") // Since JDK 25 it is null again without a terminal.
  private static boolean hasConsole() {
    Console console = System.console();
    return console != null && console.isTerminal();
  }

  InputStream in() {
    return in;
  }

  /** Returns standard output, which ignores {@code close} and throws {@link OutputFailure}. */
  OutputStream out() {
    return out;
  }

  Style outStyle() {
    return outStyle;
  }

  Style errStyle() {
    return errStyle;
  }

  @Nullable PrintStream screen() {
    return screen;
  }

  /** Prints a result. The caller has escaped whatever came from a file. */
  void print(String text) {
    byte[] bytes = text.getBytes(charset);
    out.write(bytes, 0, bytes.length);
  }

  void println(String line) {
    print(line + System.lineSeparator());
  }

  void flush() {
    out.flush();
  }

  /** Prints a message. The caller has escaped whatever came from a file. */
  void message(String text) {
    err.println(text);
  }

  /** Escapes and prints an error that belongs to no file. */
  void error(String text) {
    message("objscan: " + errStyle.red("error:") + " " + Printable.escape(text));
  }

  /** Standard output failed. It is unchecked, since it ends the command and not only one file. */
  static final class OutputFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    private OutputFailure(IOException cause) {
      super(cause.getMessage(), cause);
    }

    /**
     * Java gives no error number, only a message in the system's language. Windows says "The pipe
     * is being closed", and on Unix a pipe of our own shows how that is put.
     */
    boolean isClosedPipe() {
      String message = String.valueOf(getMessage());
      return message.toLowerCase(Locale.ROOT).contains("pipe")
          || message.equals(closedPipeMessage());
    }

    private static @Nullable String closedPipeMessage() {
      try {
        Pipe pipe = Pipe.open();
        pipe.source().close();
        try (Pipe.SinkChannel sink = pipe.sink()) {
          sink.write(ByteBuffer.allocate(1));
        }
        return null;
      } catch (IOException e) {
        return e.getMessage();
      }
    }
  }

  private static final class Results extends OutputStream {
    private final OutputStream target;

    Results(OutputStream target) {
      this.target = target;
    }

    @Override
    public void write(int value) {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
      try {
        target.write(bytes, offset, length);
      } catch (IOException e) {
        throw new OutputFailure(e);
      }
    }

    @Override
    public void flush() {
      try {
        target.flush();
      } catch (IOException e) {
        throw new OutputFailure(e);
      }
    }
  }
}
