mod entering;
mod night;
mod random_nights;
mod scoring;
