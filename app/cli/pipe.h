#pragma once

#include <QIODevice>

namespace lowbit::cli {

/// A device that reads whatever has arrived in a pipe so far. QFile would block until it had all
/// the bytes that were asked for.
class Pipe : public QIODevice {
public:
    explicit Pipe(int descriptor) : descriptor_(descriptor) {
        QIODevice::open(ReadOnly | Unbuffered);
    }

    bool isSequential() const override { return true; }
    bool atEnd() const override { return !awaitBytes(0); }
    /// Waits until a read would not block. A negative time means no time limit.
    bool waitForReadyRead(int milliseconds) override { return awaitBytes(milliseconds); }

protected:
    qint64 readData(char* data, qint64 most) override;
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    /// Waits until a read would not block, because data has arrived or the pipe has just been
    /// closed. Returns false if the time runs out, or if a read has already found the pipe closed.
    bool awaitBytes(int milliseconds) const;

    int descriptor_;
    bool atStart_ = true;
    bool closed_ = false;
};

} // namespace lowbit::cli
