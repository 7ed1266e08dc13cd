#include "core/formats/reader.h"

#include "core/formats/text_parser.h"

#include <QBuffer>

namespace lowbit {

Reader::Reader(QIODevice& device, const ReadOptions& options)
    : cancelled_(options.cancelled),
      parser_(std::make_unique<TextParser>(device, options, ready_)) {}

Reader::Reader(const QByteArray& bytes, const ReadOptions& options)
    : cancelled_(options.cancelled), buffer_(std::make_unique<QBuffer>()) {
    buffer_->setData(bytes);
    buffer_->open(QIODevice::ReadOnly);
    parser_ = std::make_unique<TextParser>(*buffer_, options, ready_);
}

Reader::~Reader() = default;

std::optional<Record> Reader::next() {
    fill(1);
    return ready_.empty() ? std::nullopt : std::optional(std::move(ready_[taken_++]));
}

void Reader::nextBatch(std::vector<Record>& records, std::size_t count) {
    dropTaken();
    fill(count);
    records.clear();
    records.swap(ready_);
}

void Reader::nextLines(std::vector<classic::Grid>& puzzles, std::size_t count) {
    puzzles.clear();
    while (puzzles.size() < count) {
        if (taken_ < ready_.size()) {
            const Record& record = ready_[taken_];
            const auto clues = classic::Grid::from(record.puzzle.position.clues);
            if (record.error || record.layout != Layout::Line || !clues)
                return;
            puzzles.push_back(*clues);
            ++taken_;
        } else if (state_ == State::Ended || (!puzzles.empty() && parser_->wouldWait())) {
            return;
        } else if (parser_->takeBareLine(puzzles)) {
            state_ = State::HasRecords;
        } else {
            dropTaken();
            advance();
        }
    }
}

const Remarks& Reader::remarks() const {
    return parser_->remarks();
}

void Reader::fill(std::size_t count) {
    if (taken_ == ready_.size())
        dropTaken();
    while (state_ != State::Ended && ready_.size() < count &&
           (ready_.empty() || !parser_->wouldWait()))
        advance();
}

void Reader::advance() {
    if (!cancelled_() && parser_->advance()) {
        state_ = ready_.empty() ? state_ : State::HasRecords;
        return;
    }
    parser_->finish();
    if (std::exchange(state_, State::Ended) == State::NoRecordYet && ready_.empty())
        ready_.push_back(Record::unreadable({ReadError::Cause::NoPuzzle}));
}

void Reader::dropTaken() {
    ready_.erase(ready_.begin(),
                 ready_.begin() + static_cast<std::ptrdiff_t>(std::exchange(taken_, 0)));
}

std::vector<Record> readAll(const QByteArray& bytes, const ReadOptions& options) {
    Reader reader(bytes, options);
    std::vector<Record> records;
    while (auto record = reader.next())
        records.push_back(std::move(*record));
    return records;
}

} // namespace lowbit
