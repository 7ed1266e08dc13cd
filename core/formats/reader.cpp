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
        if (taken_ == ready_.size()) {
            ready_.clear();
            taken_ = 0;
        }
        while (ready_.empty() && open_) {
            open_ = !cancelled_() && text_.advance();
            if (!open_)
                finish();
        }
        if (ready_.empty())
            return std::nullopt;
        anyRecord_ = true;
        return std::move(ready_[taken_++]);
    }

private:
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

std::vector<Record> readAll(const QByteArray& bytes, const ReadOptions& options) {
    Reader reader(bytes, options);
    std::vector<Record> records;
    while (auto record = reader.next())
        records.push_back(std::move(*record));
    return records;
}

} // namespace lowbit
