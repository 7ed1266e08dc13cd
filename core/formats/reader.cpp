#include "core/formats/reader.h"

#include "core/formats/text_parser.h"

#include <QBuffer>

namespace lowbit {

class Reader::Stream {
public:
    Stream(QIODevice& device, const ReadOptions& options)
        : cancelled_(options.cancelled), text_(device, options, ready_) {}
    Stream(const QByteArray& bytes, const ReadOptions& options)
        : cancelled_(options.cancelled), text_(opened(bytes), options, ready_) {}

    std::optional<Record> next() {
        fill(1);
        return ready_.empty() ? std::nullopt : std::optional(std::move(ready_[taken_++]));
    }

    void nextBatch(std::vector<Record>& records, std::size_t count) {
        dropTaken();
        fill(count);
        records.clear();
        records.swap(ready_);
    }

    void nextLines(std::vector<Grid>& puzzles, std::size_t count) {
        puzzles.clear();
        while (puzzles.size() < count) {
            if (taken_ < ready_.size()) {
                const Record& record = ready_[taken_];
                if (record.error || record.layout != Layout::Line)
                    return;
                puzzles.push_back(record.puzzle.position.clues);
                ++taken_;
            } else if (!open_ || (!puzzles.empty() && text_.wouldWait())) {
                return;
            } else if (text_.takeBareLine(puzzles)) {
                anyRecord_ = true;
            } else {
                dropTaken();
                advance();
            }
        }
    }

    const Remarks& remarks() const { return text_.remarks(); }

private:
    void fill(std::size_t count) {
        if (taken_ == ready_.size())
            dropTaken();
        while (open_ && ready_.size() < count && (ready_.empty() || !text_.wouldWait()))
            advance();
    }

    void advance() {
        open_ = !cancelled_() && text_.advance();
        if (!open_)
            finish();
        anyRecord_ |= !ready_.empty();
    }

    void dropTaken() {
        ready_.erase(ready_.begin(),
                     ready_.begin() + static_cast<std::ptrdiff_t>(std::exchange(taken_, 0)));
    }

    QIODevice& opened(const QByteArray& bytes) {
        buffer_.setData(bytes);
        buffer_.open(QIODevice::ReadOnly);
        return buffer_;
    }

    void finish() {
        text_.finish();
        if (ready_.empty() && !anyRecord_)
            ready_.push_back(Record::unreadable({ReadError::Cause::NoPuzzle}));
    }

    QBuffer buffer_;
    Cancelled cancelled_;
    std::vector<Record> ready_;
    TextParser text_;
    std::size_t taken_ = 0;
    bool open_ = true;
    bool anyRecord_ = false;
};

Reader::Reader(QIODevice& device, const ReadOptions& options)
    : stream_(std::make_unique<Stream>(device, options)) {}

Reader::Reader(const QByteArray& bytes, const ReadOptions& options)
    : stream_(std::make_unique<Stream>(bytes, options)) {}

Reader::~Reader() = default;

std::optional<Record> Reader::next() {
    return stream_->next();
}

void Reader::nextBatch(std::vector<Record>& records, std::size_t count) {
    stream_->nextBatch(records, count);
}

void Reader::nextLines(std::vector<Grid>& puzzles, std::size_t count) {
    stream_->nextLines(puzzles, count);
}

const Remarks& Reader::remarks() const {
    return stream_->remarks();
}

std::vector<Record> readAll(const QByteArray& bytes, const ReadOptions& options) {
    Reader reader(bytes, options);
    std::vector<Record> records;
    while (auto record = reader.next())
        records.push_back(std::move(*record));
    return records;
}

} // namespace lowbit
