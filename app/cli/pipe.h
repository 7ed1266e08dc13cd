#pragma once

#include <QIODevice>

namespace lowbit::cli {

/// Gives what has come through a pipe so far, where a QFile would wait for as much as is asked.
class Pipe : public QIODevice {
public:
    explicit Pipe(int descriptor) : descriptor_(descriptor) {
        QIODevice::open(ReadOnly | Unbuffered);
    }

    bool isSequential() const override { return true; }
    bool atEnd() const override { return !awaitBytes(0); }
    /// A negative time is for ever.
    bool waitForReadyRead(int milliseconds) override { return awaitBytes(milliseconds); }

protected:
    qint64 readData(char* data, qint64 most) override;
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    /// Whether a read would return at once, if only to say that the pipe is closed.
    bool awaitBytes(int milliseconds) const;

    int descriptor_;
    bool atStart_ = true;
    bool closed_ = false;
};

} // namespace lowbit::cli
