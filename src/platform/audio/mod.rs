//! Sound. The device is opened on a thread of its own when it is needed, and closed after a
//! silence, because an open stream wakes the processor a hundred times a second.

mod voices;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use rodio::cpal::{self, BufferSize, ErrorKind};
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

use crate::app::Cue;
use voices::{Voice, Voices};

/// About 10 ms at the usual sample rates.
const BUFFER_FRAMES: u32 = 480;
/// Longer than any sound.
const LINGER: Duration = Duration::from_millis(2500);
/// A machine without sound should not look for a device on every click.
const RETRY_AFTER: Duration = Duration::from_secs(1);

enum Message {
    Play(Cue, f32),
    GetReady,
    StayOpen,
    /// The stream with this number has died.
    Broken(u64),
}

#[derive(Default)]
pub struct Audio {
    messages: Option<Sender<Message>>,
}

impl Audio {
    pub fn play(&mut self, cue: Cue, volume: f32) {
        if volume > 0.0 {
            self.send(Message::Play(cue, volume));
        }
    }

    pub fn get_ready(&mut self) {
        self.send(Message::GetReady);
    }

    /// Puts off closing the device, if it is open.
    pub fn stay_open(&mut self) {
        if self.messages.is_some() {
            self.send(Message::StayOpen);
        }
    }

    fn send(&mut self, message: Message) {
        let messages = self.messages.get_or_insert_with(|| {
            let (sender, receiver) = mpsc::channel();
            let own = sender.clone();
            thread::spawn(move || serve(&receiver, &own));
            sender
        });
        let _ = messages.send(message);
    }
}

struct Stream {
    voices: Sender<Voice>,
    _device: MixerDeviceSink,
}

fn serve(messages: &Receiver<Message>, own: &Sender<Message>) {
    let sounds = voices::Sounds::decode();
    let mut stream: Option<Stream> = None;
    let mut number = 0;
    let mut retry_at = Instant::now();
    loop {
        let message = match messages.recv_timeout(if stream.is_some() {
            LINGER
        } else {
            Duration::MAX
        }) {
            Ok(message) => message,
            Err(RecvTimeoutError::Timeout) => Message::Broken(number),
            Err(RecvTimeoutError::Disconnected) => return,
        };
        if matches!(message, Message::Play(..) | Message::GetReady)
            && stream.is_none()
            && Instant::now() >= retry_at
        {
            number += 1;
            stream = open(own, number);
            if stream.is_none() {
                retry_at = Instant::now() + RETRY_AFTER;
            }
        }
        match (message, &stream) {
            (Message::Play(cue, volume), Some(stream)) => {
                drop(stream.voices.send(sounds.voice(cue, volume)))
            }
            (Message::Broken(broken), _) if broken == number => stream = None,
            _ => {}
        }
    }
}

fn open(messages: &Sender<Message>, number: u64) -> Option<Stream> {
    silence_alsa();
    let messages = messages.clone();
    let on_error = move |error: cpal::Error| {
        silence_alsa();
        if !matches!(
            error.kind(),
            ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied
        ) {
            let _ = messages.send(Message::Broken(number));
            // With its server gone the stream fails again at once, until it is dropped.
            thread::sleep(Duration::from_millis(20));
        }
    };
    let builder = DeviceSinkBuilder::from_default_device()
        .ok()?
        .with_buffer_size(BufferSize::Fixed(BUFFER_FRAMES));
    let mut device = builder
        .with_error_callback(on_error)
        .open_sink_or_fallback()
        .ok()?;
    device.log_on_drop(false);
    let (voices, source) = Voices::new();
    device.mixer().add(source);
    Some(Stream {
        voices,
        _device: device,
    })
}

/// Sends what ALSA would print on this thread to a buffer that nobody reads.
fn silence_alsa() {
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
}
